import type { Plugin } from 'vite';

/** Shader code that runs only for textures, clipping, animation, tone mapping and other materials. */
const unusedChunks =
  /^(var (?:lights_physical|lights_toon|lights_fragment_maps|lightprobes|transmission|iridescence|clearcoat|envmap|cube_uv_reflection|tonemapping|skin|morph|batching|alphahash|aomap|bumpmap|normalmap|gradientmap|clipping_planes|uv_)\w*) = ".*";$/gm;

const unusedPrograms =
  /^(\t(?:background|backgroundCube|cube|distance|equirect|linedashed|mesh(?:matcap|normal|physical|toon)|points|sprite)_(?:vert|frag)): [\w$]+/gm;

const unusedClasses =
  /new (?:PMREMGenerator|BackgroundBlurGenerator|WebGLCubeRenderTarget|WebGLOutput|WebGLMorphtargets)\( [^()]* \)/g;

/** These assignments look like side effects, and so keep animation and loading in the bundle. */
const anchors = /^(?:\w*KeyframeTrack|PropertyBinding|Loader)\.[\w.]+ = [^;]*;/gm;

const noHeadset =
  'Object.assign( new EventDispatcher(), { enabled: false, isPresenting: false, dispose() {}, setAnimationLoop() {}, getEnvironmentBlendMode() {} } )';

/**
 * Three's renderer names all of its features, so a bundler cannot drop any. This cuts the largest
 * ones that the arena never uses. What still works is untextured meshes, with basic, Lambert, Phong,
 * shadow or our own materials, and the shadows of a directional light.
 */
export const trimThree: Plugin = {
  name: 'trim-three',
  apply: 'build',
  transform: {
    filter: { id: /three\.(module|core)\.js$/ },
    handler: (code) =>
      code
        .replace(unusedChunks, '$1 = "";')
        .replace(unusedPrograms, '$1: ""')
        .replace(unusedClasses, 'null')
        .replace(anchors, '')
        .replace('new WebXRManager( _this, _gl )', noHeadset)
        .replace(/new WebGLUniformsGroups\( [^()]* \)/, '{ dispose() {} }')
        .replace('= getDFGLUT();', '= null;'),
  },
};
