- id: false-pon
  question: What does a false pon cost?
  incident: {kind: false-call, by: B, call: pon}
  expect: {verdict: chombo}
