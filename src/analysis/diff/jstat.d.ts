declare module 'jstat' {
  const jStat: {
    gammaln(x: number): number;
    studentt: { cdf(x: number, freedom: number): number; inv(probability: number, freedom: number): number };
  };
  export default jStat;
}
