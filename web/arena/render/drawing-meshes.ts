// Shows a drawing. Three's own wide lines have one width and no opacity for each segment.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector2,
} from 'three';
import type { Batch, Drawing } from './drawing.ts';

const strokeVertex = /* glsl */ `
  uniform vec2 halfScreen;
  uniform float pixelRatio;
  attribute vec4 ends, paint, style;
  attribute float height;
  varying vec4 vPaint, vShape;
  varying vec3 vDash;
  void main() {
    vec2 corner = vec2(float((gl_VertexID >> 1) & 1), float(gl_VertexID & 1) * 2.0 - 1.0);
    mat4 toClip = projectionMatrix * viewMatrix;
    vec4 from = toClip * vec4(ends.xy, height + 0.2, 1.0);
    vec4 to = toClip * vec4(ends.zw, height + 0.2, 1.0);
    vec2 run = (to.xy / to.w - from.xy / from.w) * halfScreen;
    float span = length(run);
    vec2 ahead = span > 0.001 ? run / span : vec2(1.0, 0.0);
    float radius = 0.5 * style.x * pixelRatio;
    vec2 offset = (radius + 1.0) * vec2((2.0 * corner.x - 1.0) * style.w, corner.y);
    vec4 end = corner.x < 0.5 ? from : to;
    vec2 shift = (ahead * offset.x + vec2(-ahead.y, ahead.x) * offset.y) / halfScreen;
    bool behindCamera = min(from.w, to.w) <= 0.0;
    gl_Position = vec4(end.xy / end.w + shift, behindCamera ? 2.0 : end.z / end.w, 1.0);
    float units = distance(ends.xy, ends.zw);
    vPaint = paint;
    vShape = vec4(corner.x * span + offset.x, offset.y, span, radius);
    vDash = vec3(style.z + corner.x * units, style.y, span / max(units, 0.001));
  }`;

const strokeFragment = /* glsl */ `
  varying vec4 vPaint, vShape;
  varying vec3 vDash;
  void main() {
    float beyond = max(0.0, max(-vShape.x, vShape.x - vShape.z));
    float cover = clamp(vShape.w + 0.5 - length(vec2(beyond, vShape.y)), 0.0, 1.0);
    if (vDash.y > 0.0) {
      float inside = 0.29 - abs(fract(vDash.x / vDash.y) - 0.5);
      cover *= clamp(inside * vDash.y * vDash.z + 0.5, 0.0, 1.0);
    }
    gl_FragColor = vec4(vPaint.rgb, vPaint.a * cover);
  }`;

const fillVertex = /* glsl */ `
  attribute vec4 paint;
  varying vec4 vPaint;
  void main() {
    vPaint = paint;
    gl_Position = projectionMatrix * viewMatrix * vec4(position, 1.0);
  }`;

const fillFragment = /* glsl */ `
  varying vec4 vPaint;
  void main() { gl_FragColor = vPaint; }`;

/** Two triangles for each segment. Instancing would do too, but is slow on a software GPU. */
function quads(count: number): BufferAttribute {
  const corners = [0, 2, 3, 0, 3, 1];
  const indices = new Uint16Array(6 * count).map(
    (_, at) => 4 * Math.floor(at / 6) + (corners[at % 6] ?? 0),
  );
  return new BufferAttribute(indices, 1);
}

function lay(geometry: BufferGeometry, buffer: InterleavedBuffer, sizes: object): void {
  buffer.setUsage(DynamicDrawUsage);
  let offset = 0;
  for (const [name, size] of Object.entries(sizes)) {
    geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset));
    offset += size;
  }
}

function upload(buffer: InterleavedBuffer, { count, copies, stride }: Batch): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, Math.max(1, count) * copies * stride);
  buffer.needsUpdate = true;
}

export class DrawingMeshes {
  readonly meshes: Mesh[];
  readonly #drawing: Drawing;
  readonly #strokes = new BufferGeometry();
  readonly #fills = new BufferGeometry();
  readonly #segments: InterleavedBuffer;
  readonly #vertices: InterleavedBuffer;
  readonly #uniforms = { halfScreen: { value: new Vector2() }, pixelRatio: { value: 1 } };

  constructor(drawing: Drawing) {
    this.#drawing = drawing;
    this.#segments = new InterleavedBuffer(drawing.segments.data, drawing.segments.stride);
    this.#vertices = new InterleavedBuffer(drawing.vertices.data, drawing.vertices.stride);
    this.#strokes.setIndex(quads(drawing.segments.capacity));
    lay(this.#strokes, this.#segments, { ends: 4, paint: 4, style: 4, height: 1 });
    lay(this.#fills, this.#vertices, { position: 3, paint: 4 });
    this.meshes = [
      this.#mesh(this.#fills, fillVertex, fillFragment, -2),
      this.#mesh(this.#strokes, strokeVertex, strokeFragment, -1),
    ];
  }

  /** The size is in CSS pixels. */
  update(width: number, height: number, pixelRatio: number): void {
    const { segments, vertices } = this.#drawing;
    this.#uniforms.halfScreen.value.set(width, height).multiplyScalar(pixelRatio / 2);
    this.#uniforms.pixelRatio.value = pixelRatio;
    this.#strokes.setDrawRange(0, 6 * segments.count);
    this.#fills.setDrawRange(0, vertices.count);
    upload(this.#segments, segments);
    upload(this.#vertices, vertices);
  }

  #mesh(shape: BufferGeometry, vertexShader: string, fragmentShader: string, order: number): Mesh {
    const material = new ShaderMaterial({
      vertexShader,
      fragmentShader,
      uniforms: this.#uniforms,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    // Three would work the bounds out from `position`, only to sort by them.
    shape.boundingSphere = new Sphere();
    return Object.assign(new Mesh(shape, material), { frustumCulled: false, renderOrder: order });
  }
}
