// Made up for the manual: adds up a row of floats, lane by lane. `count` is even.
// test/fixtures/hexagon/build.sh compiles it for v79, as hvx-sum-before.o and, with REWRITTEN, as hvx-sum-after.o.
typedef int Vector __attribute__((vector_size(128), aligned(128)));

#define ADD __builtin_HEXAGON_V6_vadd_qf32_mix_128B
#define JOIN __builtin_HEXAGON_V6_vadd_qf32_128B
#define TO_FLOAT __builtin_HEXAGON_V6_vconv_sf_qf32_128B

Vector row_sum(const Vector *x, int count) {
#ifndef REWRITTEN
  Vector sum = {0};
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i++) sum = ADD(sum, x[i]);
  return TO_FLOAT(sum);
#else
  Vector even = {0}, odd = {0};
#pragma clang loop unroll(disable)
  for (int i = 0; i < count; i += 2) {
    even = ADD(even, x[i]);
    odd = ADD(odd, x[i + 1]);
  }
  return TO_FLOAT(JOIN(even, odd));
#endif
}
