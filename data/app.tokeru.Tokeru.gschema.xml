<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="app.tokeru.Tokeru" path="/app/tokeru/Tokeru/">
    <key name="width" type="i">
      <default>1000</default>
      <summary>Window width</summary>
    </key>
    <key name="height" type="i">
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximised</summary>
    </key>
    <key name="tab" type="s">
      <default>'shiritori'</default>
      <summary>The puzzle that shows</summary>
    </key>
  </schema>
</schemalist>
