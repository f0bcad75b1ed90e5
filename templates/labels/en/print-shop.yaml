# The overview's words for the files of a print shop.
overview_interior: Interior for the print shop
overview_cover: Cover for the print shop
overview_gm_interior: Game Master’s interior for the print shop
overview_gm_cover: Game Master’s cover for the print shop
overview_print_shop: Upload it as it is, choose “with bleed”, and order a proof first.
