// The part of the picture that every pane shows: a centre, and the pixels across a pane's
// shorter side. Panes of any size stay linked that way.

const CLOSEST_SPAN = 4;

class Camera {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.shape = { x: 1, y: 1 };
    this.moveTo(0, 0, Infinity);
  }

  get widestSpan() {
    return Math.max(this.spanToShow(this), CLOSEST_SPAN);
  }

  spanToShow({ width, height }) {
    return Math.max(width / this.shape.x, height / this.shape.y);
  }

  // Takes the proportions of a pane. A whole picture stays whole.
  fit({ clientWidth: width, clientHeight: height }) {
    const span = this.span < this.widestSpan ? this.span : Infinity;
    this.shape = { x: Math.max(1, width / height), y: Math.max(1, height / width) };
    this.moveTo(this.x, this.y, span);
  }

  // CSS pixels for each pixel of the picture, and the picture's point at the pane's top left.
  viewIn(pane) {
    const [width, height] = [pane.clientWidth, pane.clientHeight];
    const scale = Math.min(width, height) / this.span;
    return { scale, width, height, left: this.x - width / 2 / scale, top: this.y - height / 2 / scale };
  }

  moveTo(x, y, span = this.span) {
    this.span = clamp(span, CLOSEST_SPAN, this.widestSpan);
    const within = (centre, size, seen) =>
      seen >= size ? size / 2 : clamp(centre, seen / 2, size - seen / 2);
    this.x = within(x, this.width, this.span * this.shape.x);
    this.y = within(y, this.height, this.span * this.shape.y);
  }

  showWhole() {
    this.moveTo(this.x, this.y, Infinity);
  }

  // The point (x, y) stays where it is in the pane.
  zoom(factor, x, y) {
    const kept = clamp(this.span / factor, CLOSEST_SPAN, this.widestSpan) / this.span;
    this.moveTo(x + (this.x - x) * kept, y + (this.y - y) * kept, this.span / factor);
  }

  sees({ column, row }) {
    const within = (offset, seen) => Math.abs(offset + 0.5) <= seen / 2 - 0.49;
    const { span, shape } = this;
    return within(column - this.x, span * shape.x) && within(row - this.y, span * shape.y);
  }
}
