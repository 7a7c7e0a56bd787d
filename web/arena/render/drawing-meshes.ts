// Shows a drawing. Three's own wide lines have one width and no opacity for each segment.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  GreaterDepth,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type ShaderMaterialParameters,
  Sphere,
  Vector2,
} from 'three';
import { type Batch, Batches } from './batches.ts';
import type { Drawing } from './drawing.ts';
import { layers, paintedBeforeTanks } from './materials.ts';

const strokeVertex = /* glsl */ `
  uniform vec2 halfScreen;
  uniform float pixelRatio;
  attribute vec3 start, finish;
  attribute vec4 paint, style;
  attribute float blur;
  varying vec4 vPaint, vShape, vDash;

  // Cuts off the part of a segment that is behind the camera.
  vec4 inFront(vec4 end, vec4 other) {
    float gap = end.z + 0.999 * end.w;
    return gap >= 0.0 ? end : mix(end, other, gap / (gap - other.z - 0.999 * other.w));
  }

  void main() {
    vec2 corner = vec2(float((gl_VertexID >> 1) & 1), float(gl_VertexID & 1) * 2.0 - 1.0);
    mat4 toClip = projectionMatrix * viewMatrix;
    vec4 whole[2] = vec4[](toClip * vec4(start, 1.0), toClip * vec4(finish, 1.0));
    bool unseen = whole[0].z < -whole[0].w && whole[1].z < -whole[1].w;
    vec4 from = inFront(whole[0], whole[1]);
    vec4 to = inFront(whole[1], whole[0]);
    vec4 end = corner.x < 0.5 ? from : to;
    vec2 run = (to.xy / to.w - from.xy / from.w) * halfScreen;
    float span = length(run);
    vec2 ahead = span > 0.001 ? run / span : vec2(1.0, 0.0);
    float pixelsToUnit = projectionMatrix[1][1] * halfScreen.y / end.w;
    float radius = 0.5 * style.x * (style.x < 0.0 ? -pixelsToUnit : pixelRatio);
    vec2 offset = (radius + 1.0) * vec2((2.0 * corner.x - 1.0) * style.w, corner.y);
    vec2 shift = (ahead * offset.x + vec2(-ahead.y, ahead.x) * offset.y) / halfScreen;
    // A ball is as near as its front, so that a flash on a tank is not cut by it.
    vec4 front = end + projectionMatrix[2] * max(0.0, -0.5 * style.x);
    gl_Position = unseen ? vec4(0.0, 0.0, 2.0, 1.0) : vec4(end.xy / end.w + shift, front.z / front.w, 1.0);
    float units = distance(start, finish);
    vPaint = paint;
    vShape = vec4(corner.x * span + offset.x, offset.y, span, radius);
    vDash = vec4(style.z + corner.x * units, style.y, span / max(units, 0.001), blur);
  }`;

const strokeFragment = /* glsl */ `
  uniform float strength;
  varying vec4 vPaint, vShape, vDash;
  void main() {
    float beyond = max(0.0, max(-vShape.x, vShape.x - vShape.z));
    float depth = vShape.w + 0.5 - length(vec2(beyond, vShape.y));
    float cover = clamp(depth / (1.0 + vDash.w * vShape.w), 0.0, 1.0);
    if (vDash.w > 0.0) cover *= cover * (3.0 - 2.0 * cover);
    if (vDash.y > 0.0) {
      float inside = 0.29 - abs(fract(vDash.x / vDash.y) - 0.5);
      cover *= clamp(inside * vDash.y * vDash.z + 0.5, 0.0, 1.0);
    }
    gl_FragColor = vec4(vPaint.rgb, vPaint.a * cover * strength);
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

const strokeShaders = { vertexShader: strokeVertex, fragmentShader: strokeFragment };
const fillShaders = { vertexShader: fillVertex, fragmentShader: fillFragment };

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
  readonly #batches = new Batches();
  readonly #strokes = new BufferGeometry();
  readonly #fills = new BufferGeometry();
  readonly #segments: InterleavedBuffer;
  readonly #vertices: InterleavedBuffer;
  readonly #uniforms = { halfScreen: { value: new Vector2() }, pixelRatio: { value: 1 } };

  constructor() {
    const { segments, vertices } = this.#batches;
    this.#segments = new InterleavedBuffer(segments.data, segments.stride);
    this.#vertices = new InterleavedBuffer(vertices.data, vertices.stride);
    this.#strokes.setIndex(quads(segments.capacity));
    lay(this.#strokes, this.#segments, { start: 3, finish: 3, paint: 4, style: 4, blur: 1 });
    lay(this.#fills, this.#vertices, { position: 3, paint: 4 });
    // A probe that is ruled out ends beyond a wall, so strokes show faintly through the walls.
    const throughWalls = this.#mesh(this.#strokes, layers.throughWalls, {
      ...strokeShaders,
      ...paintedBeforeTanks,
      uniforms: { ...this.#uniforms, strength: { value: 0.7 } },
      depthFunc: GreaterDepth,
    });
    // A hill or a ridge over a tank would tint it, and a tank is known by its colour.
    const fills = this.#mesh(this.#fills, layers.fills, { ...fillShaders, ...paintedBeforeTanks });
    const strokes = this.#mesh(this.#strokes, layers.strokes, {
      ...strokeShaders,
      transparent: true,
      uniforms: { ...this.#uniforms, strength: { value: 1 } },
    });
    this.meshes = [throughWalls, fills, strokes];
  }

  /** The size is in CSS pixels. */
  update({ shapes }: Drawing, width: number, height: number, pixelRatio: number): void {
    this.#batches.hold(shapes);
    const { segments, vertices } = this.#batches;
    this.#uniforms.halfScreen.value.set(width, height).multiplyScalar(pixelRatio / 2);
    this.#uniforms.pixelRatio.value = pixelRatio;
    this.#strokes.setDrawRange(0, 6 * segments.count);
    this.#fills.setDrawRange(0, vertices.count);
    upload(this.#segments, segments);
    upload(this.#vertices, vertices);
  }

  #mesh(shape: BufferGeometry, order: number, settings: ShaderMaterialParameters): Mesh {
    const material = new ShaderMaterial({
      ...settings,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    // Three would work the bounds out from `position`, only to sort by them.
    shape.boundingSphere = new Sphere();
    return Object.assign(new Mesh(shape, material), { frustumCulled: false, renderOrder: order });
  }
}
