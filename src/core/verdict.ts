export interface GateVerdict {
  score: number | null
}
