players:
  A: {declared: [riichi]}
incident: {kind: spilled-pocchi, by: C, tile: 5gz}
