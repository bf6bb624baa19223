rules: anmika
table: {round: E1, dealer: A, honba: 0, deposits: 1000, dora: 1m9m, ura: 2z3z}
players:
  A: {hand: 234567p23488s11z, extracted: 春北, declared: [riichi], points: 34000}
  B: {points: 35000}
  C: {points: 35000}
win: {by: A, tile: 8s}
