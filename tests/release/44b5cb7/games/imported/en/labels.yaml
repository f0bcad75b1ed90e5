# yaml-language-server: $schema=../.schemas/labels.json
# The words on the cover.
title: "The Salt Road"
subtitle: ""
credits: "Nobody in particular"
