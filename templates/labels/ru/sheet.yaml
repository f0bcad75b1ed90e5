# Character sheets.
sheet_notes: Заметки
sheet_party: Отряд
sheet_summary: Сводка по отряду
sheet_by_hand: задано вручную, а не по формуле
sheet_chance: "{outcome}, % ({axis})"
sheet_suggested: "Наш вариант: у автора этих значений нет"
