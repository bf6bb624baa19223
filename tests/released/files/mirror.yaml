incident: {kind: other, by: B, seen: hand, seen_by: offender, restorable: true, deliberate: false}
