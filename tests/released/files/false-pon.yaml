incident: {kind: false-call, by: B, call: pon}
