contents: Contents
tables: Tables
chapter_number: Chapter {number}
part_number: Part {number}
copyright: Copyright
dedication: Dedication
appendix_number: Appendix {number}
appendix_letters: ABCDEFGHIJKLMNOPQRSTUVWXYZ
cover_picture: The cover picture
entry_name: Name
other_entries: Others
left_open: "Left open:"
other_reading: "Other reading:"
switch: "Switch:"
applies: "Applies:"
