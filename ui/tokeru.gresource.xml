<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tokeru/Tokeru">
    <file preprocess="xml-stripblanks">answer-view.ui</file>
    <file preprocess="xml-stripblanks">import-dialog.ui</file>
    <file preprocess="xml-stripblanks">job-bar.ui</file>
    <file preprocess="xml-stripblanks">page.ui</file>
    <file preprocess="xml-stripblanks">table-view.ui</file>
    <file preprocess="xml-stripblanks">window.ui</file>
    <file>style.css</file>
    <file>icons/scalable/actions/tokeru-estimate-symbolic.svg</file>
    <file>icons/scalable/actions/tokeru-help-symbolic.svg</file>
    <file>icons/scalable/actions/tokeru-options-symbolic.svg</file>
    @puzzle_icons@
    <file>icons/scalable/apps/app.tokeru.Tokeru.svg</file>
  </gresource>
</gresources>
