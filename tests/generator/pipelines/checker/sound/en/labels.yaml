title: Border Watch
constants: {target: Target, gritty: Gritty play}
lookups:
  ranks: {green: Green, seasoned: Seasoned}
checks: {action: Action}
inputs: {bonus: Bonus}
outcomes: {fumble: Fumble, success: Success, failure: Failure}
tables: {odds: The odds}
fields: {might: Might, rank: Rank, hp: Hit points}
limits:
  mortal: "A might of {{ might }} is too much."
blocks:
  panel: At the table
  advice: {text: "Reach {{ target }}."}
