- id: kenko-orphans-rob-closed-kan
  question: May thirteen orphans rob a closed kan?
  rules: kenko
  players:
    B: {hand: 119m19p1s1234567z}
  action: {kind: ron, by: B, tile: 9s, from: A, flags: [closed-kan]}
  expect: {legal: false, clause: [no_orphans_exceptions, orphans_cannot_rob_closed_kan]}
