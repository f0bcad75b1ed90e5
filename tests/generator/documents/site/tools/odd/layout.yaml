formats: {might: signed}
sheet:
  blocks:
    - tracks: [{value: strain, of: hp, ticks: 4}, {value: luck, of: rage}]
    - {write: doodles}
