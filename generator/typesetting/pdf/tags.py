"""What WeasyPrint's tags lack for PDF/UA-1."""

from typing import Any

from generator.typesetting.pdf.boxes import descendants, is_a


def drop_nested_links(document: Any) -> None:
    """Each element within a link would get an annotation of its own, outside the Link tag."""
    for page in document.pages:
        page.links = [link for link in page.links if link[3].element_tag == "a"]


def complete_tags(document: Any, pdf: Any) -> None:
    """A finisher for `write_pdf`."""
    for page in document.pages:
        for box in descendants(page._page_box):
            if is_a(box, "TableCellBox") and box.element_tag == "th" and hasattr(box, "mark"):
                is_row = box.element.get("scope") == "row"
                box.mark["A"]["Scope"] = "/Row" if is_row else "/Column"
    objects = (each for each in pdf.objects if hasattr(each, "get"))
    tags = {each.reference: each for each in objects if each.get("Type") == "/StructElem"}
    for tag in list(tags.values()):
        if tag["S"] == "/LI":
            _give_body(tag, [tags[kid] for kid in tag["K"]], pdf)
        elif tag["S"] == "/TD" and not tag["A"].get("Headers", True):
            del tag["A"]["Headers"]


def _give_body(item: Any, kids: list[Any], pdf: Any) -> None:
    """A list item may hold only a label and a body, never a paragraph of its own."""
    strays = [kid for kid in kids if kid["S"] not in ("/Lbl", "/LBody")]
    if strays:
        array = type(item["K"])
        body = type(item)({**item, "S": "/LBody", "P": item.reference})
        body["K"] = array(kid.reference for kid in kids if kid["S"] != "/Lbl")
        pdf.add_object(body)
        for kid in kids:
            if kid["S"] != "/Lbl":
                kid["P"] = body.reference
                kid["S"] = "/NonStruct" if kid["S"] == "/LBody" else kid["S"]
        item["K"] = array([*(kid.reference for kid in kids if kid["S"] == "/Lbl"), body.reference])
