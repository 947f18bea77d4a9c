<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tokeru/Tokeru/lists">
    <file>countries-en.txt</file>
    <file>countries.tsv</file>
    <file>elements.tsv</file>
    <file>precure.txt</file>
    <file>prefectures.tsv</file>
    <file>us-states.txt</file>
  </gresource>
</gresources>
