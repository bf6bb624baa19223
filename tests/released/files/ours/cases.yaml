- id: qa-wrong-draw
  question: What happens if I draw from the wrong place?
  working: The author's answer of 2026-03-01.
  rules: .
  incident: {kind: wrong-draw, by: B}
  expect: {verdict: fine, chips: {A: 2, B: -4, C: 2}, clause: wrong_draw_fine}
