uniform highp sampler2DShadow shadowMap;
uniform int shadowTaps;
uniform int lampCount, markCount;
uniform vec4 markPlaces[MOST_MARKS]; // position, radius
uniform vec4 markShapes[MOST_MARKS]; // heading, and the cosine and sine of the half angle
uniform vec4 markColors[MOST_MARKS];
uniform vec4 markInks[MOST_MARKS]; // rim, wash, filled
uniform sampler2D shadingMap;
uniform vec4 shadingPlace; // its corner, and one over its size, which is 0 while there is none

float sunlit(vec3 at) {
  if (shadowTaps == 1) return textureLod(shadowMap, at, 0.0);
  vec3 a = vec3(0.9, 0.35, 0.0) * shadowTexel.x;
  vec3 b = vec3(-a.y, a.x, 0.0);
  return 0.25 * (textureLod(shadowMap, at + a, 0.0) + textureLod(shadowMap, at - a, 0.0) +
    textureLod(shadowMap, at + b, 0.0) + textureLod(shadowMap, at - b, 0.0));
}

vec3 marked(vec3 color, vec3 at) {
  if (shadingPlace.z > 0.0) {
    vec4 shade = textureLod(shadingMap, (at.xz - shadingPlace.xy) * shadingPlace.zw, 0.0);
    color = mix(color, shade.rgb, shade.a);
  }
  for (int i = 0; i < markCount; i++) {
    vec3 from = at - markPlaces[i].xyz;
    float radius = markPlaces[i].w;
    if (dot(from.xz, from.xz) > radius * radius) continue;
    vec4 shape = markShapes[i];
    vec2 p = vec2(dot(from.xz, shape.xy), abs(dot(from.xz, vec2(-shape.y, shape.x))));
    float away = length(p);
    float aside = shape.z < -0.999 ? radius : shape.w * p.x - shape.z * p.y;
    float inside = min(radius - away, aside);
    float soft = 1.5 * texelM;
    float rim = 1.0 - smoothstep(0.07, 0.07 + soft, inside);
    float solid = 0.6 * smoothstep(0.0, soft, markInks[i].z * radius - away);
    float wash = markInks[i].y * (0.3 + 0.7 * away / radius);
    float ink = max(max(markInks[i].x * rim, wash), solid) * smoothstep(0.0, soft, inside);
    color = mix(color, markColors[i].rgb, ink * (1.0 - smoothstep(1.1, 1.5, abs(from.y))));
  }
  return color;
}
