// Three.js's renderer names every feature that it has, so a bundler cannot drop those that the
// arena never uses. This leaves them out, which keeps the first screen small.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const unusedShaders = [
  /physical|toon|matcap|iridescence|transmission|clearcoat|metalness|roughness/,
  /^(shadow|depth|distance|sprite|points|linedashed|meshnormal|background|cube|equirect)/,
  /^(envmap|skin|morph|bumpmap|normalmap|alphahash|lightprobes|tonemapping_pars)/,
  /^(aomap|batching|clipping|displacementmap|dithering|emissivemap|fog|lightmap|logdepthbuf)/,
];

/** What the renderer still calls in each module that is left out. */
const standIns: Record<string, string> = {
  'webxr/WebXRManager.js': `import { EventDispatcher } from '../../core/EventDispatcher.js';
    export class WebXRManager extends EventDispatcher {
      enabled = false; isPresenting = false;
      dispose() {} setAnimationLoop() {} getEnvironmentBlendMode() {}
    }`,
  'webgl/WebGLEnvironments.js':
    'export class WebGLEnvironments { get() { return null; } dispose() {} }',
  'webgl/WebGLShadowMap.js': 'export class WebGLShadowMap { enabled = false; render() {} }',
  'webgl/WebGLUniformsGroups.js': 'export class WebGLUniformsGroups { dispose() {} }',
  'webgl/WebGLMorphtargets.js': 'export class WebGLMorphtargets {}',
  'webgl/WebGLOutput.js': 'export class WebGLOutput {}',
  'shaders/DFGLUTData.js': 'export function getDFGLUT() {}',
};

/** Patterns for the names of functions and methods that the arena never calls. */
const unusedFunctions = [
  'toJSON|fromJSON|raycast|_computeIntersections|computeTangents|getBlurred',
  'intersect(Triangle|Sphere|Box)|intersectsTriangle|distanceSqToSegment',
  // It draws straight to the canvas, and its one texture is another canvas.
  'setEffects|renderTransmissionPass|compileAsync|readRenderTargetPixels(Async)?',
  'copy(Framebuffer|Texture)ToTexture|setRenderTarget(Textures|Framebuffer)',
  'uploadCubeTexture|updateTexture|deallocateRenderTarget|rebindTextures',
  'setup(FrameBufferTexture|RenderBufferStorage|DepthTexture|DepthRenderbuffer|RenderTarget)',
  'updateRenderTargetMipmap|updateMultisampleRenderTarget',
  'refreshUniforms(Physical|Standard|Toon|Matcap|Points|Sprites|Dash|Distance)',
].join('|');

/** In Three.js's source, a function ends at the first brace that is indented as its name is. */
const unusedFunction = new RegExp(
  String.raw`^((\t+)(?:function |this\.)?(${unusedFunctions})(?: = (?:async )?function )?\(.*\{)$[^]*?^\2\}`,
  'gm',
);

const withoutUnusedFunctions = (code: string): string =>
  code.replace(unusedFunction, `$1 throw new Error('small-three.ts leaves this out.'); }`);

function smallShader(code: string, name: string): string {
  const shorten = (text: string): string =>
    unusedShaders.some((pattern) => pattern.test(name))
      ? '``'
      : text.replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '').replace(/\s*\n\s*/g, '\n');
  return code.replace(/(?<=\/\* glsl \*\/\s*)`[^`]*`/g, shorten);
}

export const smallThree: Plugin = {
  name: 'small-three',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: /^three$/ },
    handler: () => fileURLToPath(import.meta.resolve('three/src/Three.js')),
  },
  transform: {
    filter: { id: /\/three\/src\// },
    handler(code, id) {
      const shader = /(\w+)\.glsl\.js$/.exec(id)?.[1];
      if (shader) return smallShader(code, shader);
      return standIns[id.split('/three/src/renderers/')[1] ?? ''] ?? withoutUnusedFunctions(code);
    },
  },
};
