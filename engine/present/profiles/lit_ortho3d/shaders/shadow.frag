void main() {
#ifdef IMPORTED
  texel();
#endif
  gl_FragColor = vec4(1.0);
}
