// What a scene's triangles do to one pixel, in screen coordinates with y up.

const ON_EDGE = 1e-9;

// Twice the signed area of the triangle a, b, p.
function edgeFunction(a, b, p) {
  return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0]);
}

function barycentric([a, b, c], p) {
  const area = edgeFunction(a, b, c);
  return [edgeFunction(b, c, p), edgeFunction(c, a, p), edgeFunction(a, b, p)].map((e) => e / area);
}

// A segment meets the pixel's square unless x, y or its own line separates the two.
function crossesPixel(a, b, x, y) {
  const overlaps = (axis, low) =>
    Math.max(a[axis], b[axis]) >= low && Math.min(a[axis], b[axis]) <= low + 1;
  const corners = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]];
  const sides = corners.map((corner) => edgeFunction(a, b, corner));
  return overlaps(0, x) && overlaps(1, y) && Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

function edgesThrough(triangles, x, y) {
  return triangles.flatMap(({ vertices }, triangle) =>
    [0, 1, 2]
      .map((from) => ({ triangle, from, to: (from + 1) % 3 }))
      .filter(({ from, to }) => crossesPixel(vertices[from], vertices[to], x, y)),
  );
}

// For each triangle: its weights and depth at the point, and what should become of it there.
function hitsAt(triangles, point) {
  const hits = triangles.map(({ vertices }, triangle) => {
    const weights = barycentric(vertices, point);
    const depth = weights.reduce((sum, weight, i) => sum + weight * vertices[i][2], 0);
    const least = weights.every(Number.isFinite) ? Math.min(...weights) : -1;
    const outcome = least > ON_EDGE ? "hidden" : least >= -ON_EDGE ? "on_edge" : "outside";
    return { triangle, weights, depth, outcome };
  });
  const nearest = hits.filter((hit) => hit.outcome === "hidden").sort((a, b) => a.depth - b.depth)[0];
  if (!nearest) return hits;
  nearest.outcome = "front";
  for (const hit of hits) {
    if (hit.outcome === "on_edge" && hit.depth > nearest.depth) hit.outcome = "hidden";
  }
  return hits;
}

// Each sample's hits hold only the triangles that reach the pixel.
function examinePixel({ triangles, samples }, x, y) {
  const edges = edgesThrough(triangles, x, y);
  const reaches = (hit) =>
    hit.outcome !== "outside" || edges.some((edge) => edge.triangle === hit.triangle);
  return {
    edges,
    samples: samples.map((offset) => ({
      offset,
      hits: hitsAt(triangles, [x + offset[0], y + offset[1]]).filter(reaches),
    })),
  };
}
