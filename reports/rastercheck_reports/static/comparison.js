// The three pictures of one viewer, and what their pixels say. Row 0 is the top.

const CLASS_BY_COLOUR = new Map(
  Object.entries(settings.classes).map(([name, { colour }]) => [parseInt(colour.slice(1), 16), name]),
);

function readPixels(image, column, row, width, height) {
  const context = html("canvas", { width, height }).getContext("2d", { willReadFrequently: true });
  context.drawImage(image, -column, -row);
  return context.getImageData(0, 0, width, height).data;
}

class Comparison {
  constructor(images, region) {
    this.images = images;
    this.region = region;
    this.width = images.difference.naturalWidth;
    this.height = images.difference.naturalHeight;
    // A browser shows a linked file, but does not let a script read it.
    this.readable = Object.values(images).every((image) => image.src.startsWith("data:"));
    this.painted = this.readable && readPixels(images.difference, 0, 0, this.width, this.height);
    this.wrong = [];
    for (let i = 0; this.readable && i < this.width * this.height; i++) {
      if (this.isWrong(i)) this.wrong.push(i);
    }
    // Seams and specks have few pixels with wrong ones all around them.
    const surrounded = (i) => [-1, 1, -this.width, this.width].every((step) => this.isWrong(i + step));
    this.thin = this.wrong.filter(surrounded).length < this.wrong.length / 4;
  }

  pixelOf(index) {
    return { column: index % this.width, row: Math.floor(index / this.width) };
  }

  indexOf({ column, row }) {
    return row * this.width + column;
  }

  classOf(index) {
    const bytes = this.painted;
    const colour = (bytes[4 * index] << 16) | (bytes[4 * index + 1] << 8) | bytes[4 * index + 2];
    return CLASS_BY_COLOUR.get(colour) ?? "same";
  }

  isWrong(index) {
    const name = this.classOf(index);
    return name !== "same" && name !== "tolerated";
  }

  // Null beyond the picture, as the two can differ in size.
  colourAt(role, { column, row }) {
    const image = this.images[role];
    if (column >= image.naturalWidth || row >= image.naturalHeight) return null;
    return [...readPixels(image, column, row, 1, 1)];
  }

  // The wrong pixel nearest to the middle of those that share the median one's class.
  typicalPixel() {
    if (this.wrong.length === 0) {
      const box = this.region ?? { column: 0, row: 0, width: this.width, height: this.height };
      return { column: box.column + (box.width >> 1), row: box.row + (box.height >> 1) };
    }
    const name = this.classOf(this.wrong[this.wrong.length >> 1]);
    const alike = this.wrong.filter((index) => this.classOf(index) === name);
    const mean = (axis) => alike.reduce((sum, i) => sum + this.pixelOf(i)[axis], 0) / alike.length;
    const [column, row] = [mean("column"), mean("row")];
    const distance = (i) => Math.hypot(this.pixelOf(i).column - column, this.pixelOf(i).row - row);
    return this.pixelOf(alike.reduce((best, i) => (distance(i) < distance(best) ? i : best)));
  }

  wrongPixelAfter(pixel) {
    const next = this.wrong.find((index) => index > this.indexOf(pixel)) ?? this.wrong[0];
    return next === undefined ? pixel : this.pixelOf(next);
  }
}
