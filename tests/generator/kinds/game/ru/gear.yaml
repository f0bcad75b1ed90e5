Верёвка: {translates: Rope}
Факел: {translates: Torch}
Рогатина: {translates: Boar spear}
