// Three.js's renderer names every feature that it has, so a bundler cannot drop those that the
// arena never uses. This leaves them out, which keeps the first screen small.
import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const unusedShaders = [
  /physical|toon|matcap|iridescence|transmission|clearcoat|metalness|roughness/,
  /^(shadow|depth|distance|sprite|points|linedashed|meshnormal|background|cube|equirect)/,
  /^(envmap|skin|morph|bumpmap|normalmap|alphahash|lightprobes|tonemapping_pars)/,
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
};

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
    filter: { id: /\/three\/src\/renderers\// },
    handler(code, id) {
      const shader = /(\w+)\.glsl\.js$/.exec(id)?.[1];
      return shader
        ? smallShader(code, shader)
        : standIns[id.split('/three/src/renderers/')[1] ?? ''];
    },
  },
};
