// The part of the picture that every pane shows: a centre, and the pixels across a pane's
// shorter side. Panes of any size stay linked that way.

const CLOSEST_SPAN = 4;

class Camera {
  constructor(width, height) {
    this.width = width;
    this.height = height;
    this.x = width / 2;
    this.y = height / 2;
    this.span = this.widestSpan = Math.max(width, height, CLOSEST_SPAN);
  }

  // CSS pixels for each pixel of the picture, and the picture's point at the pane's top left.
  viewIn(pane) {
    const [width, height] = [pane.clientWidth, pane.clientHeight];
    const scale = Math.min(width, height) / this.span;
    return { scale, width, height, left: this.x - width / 2 / scale, top: this.y - height / 2 / scale };
  }

  moveTo(x, y, span = this.span) {
    this.span = clamp(span, CLOSEST_SPAN, this.widestSpan);
    const within = (centre, size) =>
      this.span >= size ? size / 2 : clamp(centre, this.span / 2, size - this.span / 2);
    this.x = within(x, this.width);
    this.y = within(y, this.height);
  }

  showWhole() {
    this.moveTo(this.x, this.y, this.widestSpan);
  }

  // The point (x, y) stays where it is in the pane.
  zoom(factor, x, y) {
    const kept = clamp(this.span / factor, CLOSEST_SPAN, this.widestSpan) / this.span;
    this.moveTo(x + (this.x - x) * kept, y + (this.y - y) * kept, this.span * kept);
  }

  sees({ column, row }) {
    const reach = this.span / 2 - 0.5;
    return Math.abs(column + 0.5 - this.x) <= reach && Math.abs(row + 0.5 - this.y) <= reach;
  }
}
