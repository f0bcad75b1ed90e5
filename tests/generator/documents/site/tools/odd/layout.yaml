formats: {might: signed}
sheet:
  blocks:
    - track: [{value: strain, of: hp, ticks: 4}, {value: luck, of: rage}]
    - {write: doodles}
