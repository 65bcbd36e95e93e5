<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/tactus/Tactus/demo">
    <file>demo.tja</file>
    <file>demo.ogg</file>
    <file>7streetmix1p-demo.bmson</file>
    <file>backing.ogg</file>
    <file>lead.ogg</file>
    <file>kick.ogg</file>
    <file>snare.ogg</file>
    <file>taiko.ogg</file>
    <file>crash.ogg</file>
  </gresource>
</gresources>
