// Made up for the manual: the dot products of two rows of int8 weights with one row of activations, lane by lane.
// test/fixtures/hexagon/build.sh compiles it for v79, as hvx-dot-before.o and, with REWRITTEN, as hvx-dot-after.o.
typedef int Vector __attribute__((vector_size(128), aligned(128)));

#define DOT_ADD __builtin_HEXAGON_V6_vrmpybv_acc_128B

// `count` is even.
void dot2(Vector *restrict out, const Vector *a, const Vector *b, const Vector *x, int count) {
  Vector sum_a = {0}, sum_b = {0};
#ifndef REWRITTEN
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i++) {
    sum_a = DOT_ADD(sum_a, a[i], x[i]);
    sum_b = DOT_ADD(sum_b, b[i], x[i]);
  }
#else
#define DOT __builtin_HEXAGON_V6_vrmpybv_128B
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i += 2) {
    sum_a += DOT(a[i], x[i]) + DOT(a[i + 1], x[i + 1]);
    sum_b += DOT(b[i], x[i]) + DOT(b[i + 1], x[i + 1]);
  }
#endif
  out[0] = sum_a;
  out[1] = sum_b;
}
