Rope: {price: 0.5, weight: 2}
Torch: {price: 0.05, weight: 1/4}
Boar spear: {price: 12, weight: 3.5, damage: d8}
