# The overview's words for the files of a print shop.
overview_interior: Книжный блок для типографии
overview_cover: Обложка для типографии
overview_gm_interior: Блок книги мастера для типографии
overview_gm_cover: Обложка книги мастера для типографии
overview_print_shop: Загрузите файл как есть, укажите печать с вылетами и сначала закажите пробный экземпляр.
