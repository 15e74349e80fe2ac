#ifdef IMPORTED
uniform mediump sampler2DArray layers;
varying vec2 vUv;
flat varying vec3 vLayer; // or -1, whether its back is seen, and how far a flash hides it

// The texture's colour here, in linear light. What it cuts out is discarded.
vec3 texel() {
  vec4 found = texture(layers, vec3(vUv, vLayer.x));
  if (vLayer.x < 0.0) return vec3(1.0);
  if (found.a < 0.5) discard;
  return mix(found.rgb * found.rgb, vec3(1.0), vLayer.z);
}
#endif
