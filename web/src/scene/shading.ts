// Materials for cards and their shadows. Everything that casts a shadow is a rectangle, so its penumbra is worked
// out directly: softer than a shadow map's, and with no second pass to warm a phone.
// These shaders work in sRGB throughout, so that a card has exactly the colours that it has in the flat view.
import {
  DoubleSide,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
} from "three";
import type { Size } from "./eye";

/** Towards the lamp. */
export const LAMP = new Vector3(-0.42, 0.34, 1).normalize();
export const CARD_CORNER_MM = 4.2;

const EDGING_MARGIN_MM = 6;
const SHADOW_MARGIN_MM = 30;

const OUTSIDE = /* glsl */ `
  uniform vec2 halfSize;
  uniform float radius;
  varying vec2 spot;
  // Millimetres outside the rectangle; negative within it.
  float outside() {
    vec2 corner = abs(spot) - halfSize + radius;
    return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
  }`;

const CARD_SHADERS = {
  vertexShader: /* glsl */ `
    uniform vec3 lamp;
    varying vec2 place;
    varying float light;
    void main() {
      place = uv;
      light = mix(0.8, 1.0, abs(dot(modelMatrix[2].xyz, lamp)));
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D face;
    uniform sampler2D back;
    uniform vec4 shade;
    uniform bool lit;
    varying vec2 place;
    varying float light;
    // Leaning towards the larger mipmap keeps the indices sharp.
    const float SHARPEN = -0.6;
    void main() {
      vec3 ink = gl_FrontFacing ? texture2D(face, place, SHARPEN).rgb : texture2D(back, place, SHARPEN).rgb;
      gl_FragColor = vec4(mix(ink * (lit ? light : 1.0), shade.rgb, shade.a), 1.0);
    }`,
};

const EDGING_SHADERS = {
  vertexShader: /* glsl */ `
    varying vec2 spot;
    void main() {
      spot = position.xy;
      gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    ${OUTSIDE}
    uniform vec4 band;
    uniform float darkness;
    const float FADE_MM = 3.0;
    void main() {
      float away = outside();
      float pixel = fwidth(away);
      float inBand = band.a > 0.0 ? clamp((band.a - away) / pixel + 0.5, 0.0, 1.0) : 0.0;
      float offCard = clamp(away / pixel + 1.0, 0.0, 1.0);
      float fade = 1.0 - clamp((away - band.a) / FADE_MM, 0.0, 1.0);
      gl_FragColor = vec4(band.rgb * inBand, offCard * mix(darkness * fade * fade, 1.0, inBand));
    }`,
};

const SHADOW_SHADERS = {
  vertexShader: /* glsl */ `
    uniform vec3 lamp;
    varying vec2 spot;
    varying float height;
    const float ABOVE_FELT_MM = 0.1;
    void main() {
      vec3 point = (modelMatrix * vec4(position, 1.0)).xyz;
      spot = position.xy;
      height = point.z;
      gl_Position = projectionMatrix * viewMatrix * vec4(point.xy - lamp.xy * point.z / lamp.z, ABOVE_FELT_MM, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    ${OUTSIDE}
    uniform float darkness;
    varying float height;
    const float GONE_AT_MM = 260.0;
    void main() {
      float penumbra = min(4.0 + 0.22 * max(height, 0.0), ${SHADOW_MARGIN_MM}.0);
      float cover = 1.0 - smoothstep(-penumbra, penumbra, outside());
      gl_FragColor = vec4(0.0, 0.02, 0.01, darkness * cover * (1.0 - smoothstep(0.0, GONE_AT_MM, height)));
    }`,
};

type Shaders = typeof CARD_SHADERS;

/** A material whose uniforms keep their types. All are blended, so that `renderOrder` alone orders them. */
function material<Uniforms extends ShaderMaterial["uniforms"]>(shaders: Shaders, uniforms: Uniforms) {
  const settings = { side: DoubleSide, transparent: true, forceSinglePass: true };
  return Object.assign(new ShaderMaterial({ ...shaders, ...settings }), { uniforms });
}

function around<Uniforms extends ShaderMaterial["uniforms"]>(
  { width, height }: Size,
  radius: number,
  margin: number,
  shaders: Shaders,
  uniforms: Uniforms,
) {
  const paint = material(shaders, {
    ...uniforms,
    radius: { value: radius },
    halfSize: { value: new Vector2(width / 2, height / 2) },
  });
  paint.depthWrite = false;
  const mesh = new Mesh(new PlaneGeometry(width + 2 * margin, height + 2 * margin), paint);
  return Object.assign(mesh, { renderOrder: 1, frustumCulled: false });
}

/** `shade` is a colour laid over the card, with its opacity. */
export function cardMaterial(back: Texture) {
  return material(CARD_SHADERS, {
    face: { value: back },
    back: { value: back },
    shade: { value: new Vector4(0, 0, 0, 0) },
    lit: { value: true },
    lamp: { value: LAMP },
  });
}

/** The dark line that parts a card from the one beneath. `band` is a colour round it, with its width in mm. */
export function edging(size: Size, radius: number) {
  const uniforms = { band: { value: new Vector4(0, 0, 0, 0) }, darkness: { value: 0 } };
  return around(size, radius, EDGING_MARGIN_MM, EDGING_SHADERS, uniforms);
}

/** The shadow on the felt of a rectangle that lies in its parent's plane. */
export function shadow(size: Size, darkness: number, radius = CARD_CORNER_MM) {
  return around(size, radius, SHADOW_MARGIN_MM, SHADOW_SHADERS, {
    lamp: { value: LAMP },
    darkness: { value: darkness },
  });
}
