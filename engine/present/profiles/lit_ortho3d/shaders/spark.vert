attribute vec4 place; // position, size
attribute vec4 ink; // colour, opacity
attribute vec2 kind; // an index into SPARK_LOOKS or BEAM, share
attribute vec3 reach; // from one end of a beam to the other

varying vec2 vAt;
flat varying vec4 vInk;
flat varying vec3 vKind; // and the width of a texel. A beam's share is its half length, in half widths

void main() {
  int look = int(kind.x);
  float turn = look == GAUGE ? 0.0 : kind.y * 6.283;
  vec2 corner = mat2(cos(turn), sin(turn), -sin(turn), cos(turn)) * position.xy * place.w * 0.5;
  vec3 at = place.xyz + eyeRight * corner.x + eyeUp * corner.y;
  vAt = position.xy;
  vKind = vec3(kind, 2.0 * texelM / place.w);
  if (look == BEAM) {
    vec3 along = normalize(reach + vec3(1e-5, 0.0, 0.0));
    vKind.y = length(reach) / place.w;
    vAt.x *= vKind.y + 1.0;
    at = place.xyz + 0.5 * (reach + place.w * (along * vAt.x + normalize(cross(along, eyeForward)) * vAt.y));
  }
  gl_Position = projectionMatrix * viewMatrix * vec4(at, 1.0);
  if (look >= HALO) gl_Position.z = -0.999 * gl_Position.w;
  vInk = ink;
  if (look == CHIP || look == PUFF) vInk.rgb *= sqrt(ambient + 0.8 * sun + 0.06 * dark);
}
