# ケースは、状況と、そのとき出るはずの裁定です。referee check がすべて実行します。
# 決めを足したら、それが分かるケースも足してください。「rules: .」はこのフォルダのルールのことです。

- id: starter-ja-1
  question: 子がリーチ・平和でロン。
  rules: .
  table: {dora: 6z6z, ura: 6z6z}
  players: {B: {hand: 23678p234678s33z, declared: [riichi]}}
  win: {by: B, tile: 1p, from: C}
  expect: {han: 2, points: {B: 2000, C: -2000}}
