incident: {kind: false-call, by: B, call: ron}
