# The website.
site_home: Правила игр
site_choose: Выберите игру и язык.
site_all_games: На главную
site_read: Читать правила
site_rules: Правила
site_tools: За столом
site_downloads: Скачать
site_menu: Меню
site_skip: Перейти к тексту
site_on_this_page: На этой странице
site_previous: Назад
site_next: Далее
site_language: Язык
site_dark: Тёмная тема
site_search: Поиск
site_close_search: Закрыть поиск
site_found: "Найдено: {count}"
site_nothing: Ничего не найдено. Сократите или измените запрос.
site_search_failed: Поиск не загрузился. Проверьте соединение и повторите запрос.
site_search_loading: Поиск загружается…
site_offline_saving: Игра сохраняется для работы без сети…
site_offline_saved: "Сохранено на устройстве: работает без сети"
site_offline_failed: Для работы без сети сохранено не всё. Откройте страницу ещё раз, когда связь наладится.
site_install: Установить как приложение
site_offline_missing: Сети нет, а эта страница не сохранена на устройстве.
site_offline_back: Вернуться
site_list_controls: Поиск, порядок и фильтры
site_list_search: Найти в списке
site_list_order: Порядок
site_list_filters: Фильтры
site_list_from: от
site_list_to: до
site_list_shown: "{count} из {all}"
site_list_nothing: Ничего не подходит. Сократите запрос или снимите фильтры.
site_list_clear: Сбросить
site_list_open: Раскрыть все
site_list_close: Свернуть все
site_page: "{count} стр."
site_pages: "{count} стр."
site_made_with: Сделано в Rulepress
site_licences: Лицензии шрифтов

# The overview of all that was built.
overview_title: Всё готово к игре
overview_intro: Печатайте в масштабе 100%, без подгонки под размер страницы.
overview_publish: Публикуйте только папку site. В остальных могут быть тайны мастера и персонажи ваших игроков.
overview_site: Открыть сайт
overview_web_page: Веб-страница одним файлом
overview_landscape: "{paper}, альбомная"
overview_size: "{width} × {height} мм"
overview_booklet: Книга правил брошюрой
overview_gm_booklet: Книга мастера брошюрой
overview_party: Отряд, для заполнения
overview_party_print: Отряд, для печати
overview_party_summary: Сводка по отряду
overview_characters: Персонажи
overview_sample: Образец
overview_samples: Персонажи-образцы
overview_samples_note: Это готовые персонажи из игры, а не ваш отряд. Чтобы получить листы своих игроков, соберите игру с --roster.
overview_own_cards: "{name}: карточки"
overview_tables: "Таблицы в CSV и JSON ({count})"
overview_gm_chapters: Главы только для мастера
overview_gm_chapters_note: Они есть в книге мастера, а в книге игроков и на сайте их нет.
overview_gm_chapter: Глава
overview_page: с. {page}
overview_print_changes: Напечатайте для каждого игрока, который знает обычные правила.
overview_print_slips: Напечатайте с одной стороны, разрежьте и раздайте игрокам.
overview_print_book: Печатайте с двух сторон, с переворотом по длинному краю.
overview_print_secret: Печатайте с двух сторон и не показывайте игрокам.
overview_print_booklet: Печатайте с двух сторон, с переворотом по короткому краю. Согните и скрепите.
overview_print_screen: Печатайте с одной стороны на плотной бумаге и склейте панели в ряд.
overview_print_handouts: Печатайте с одной стороны, по набору на игрока. Карточки вырежьте.
overview_print_gm_handouts: Печатайте с одной стороны, карточки вырежьте. До поры не показывайте их игрокам.
overview_print_cards: Печатайте с двух сторон, с переворотом по длинному краю, и режьте по меткам. Если рубашки не нужны, печатайте только лицевые стороны.
overview_print_gm_cards: Печатайте с двух сторон, с переворотом по длинному краю. Вырежьте и не показывайте игрокам.
overview_print_party_cards: Карточки всех персонажей за один раз. Печатайте с двух сторон, с переворотом по длинному краю.
overview_print_sheet: Распечатайте каждому игроку или заполните на экране.
overview_print_party: Все листы в одном файле, чтобы править на экране.
overview_print_flat: Все листы за один раз. Печатайте с одной стороны.
overview_print_summary: Распечатайте один экземпляр для мастера.
overview_print_character: Отправьте каждому игроку его файл или распечатайте.
