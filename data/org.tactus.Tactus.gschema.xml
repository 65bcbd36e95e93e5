<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="tactus">
  <schema id="org.tactus.Tactus" path="/org/tactus/Tactus/">
    <key name="color-scheme" type="s">
      <choices>
        <choice value="default"/>
        <choice value="force-light"/>
        <choice value="force-dark"/>
      </choices>
      <default>'default'</default>
      <summary>Whether the style is light, dark or the system’s</summary>
    </key>
    <key name="snap" type="s">
      <choices>
        <choice value="1/4"/>
        <choice value="1/8"/>
        <choice value="1/12"/>
        <choice value="1/16"/>
        <choice value="1/24"/>
        <choice value="1/32"/>
        <choice value="1/48"/>
        <choice value="1/64"/>
      </choices>
      <default>'1/16'</default>
      <summary>The grid that a song opens with</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1280, 780)</default>
      <summary>Width and height of a new window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <!-- These two serve for a layout that has no choice of its own. -->
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="show-drawer" type="b">
      <default>true</default>
      <summary>Whether the bottom panel is shown</summary>
      <description>Until this is set, a low window starts without the panel.</description>
    </key>
    <key name="targets" type="as">
      <default>['opentaiko', 'outfox', 'ez2port']</default>
      <summary>The simulators that charts are checked against</summary>
    </key>
    <key name="issue-grouping" type="s">
      <choices>
        <choice value="none"/>
        <choice value="rule"/>
        <choice value="severity"/>
        <choice value="chart"/>
      </choices>
      <default>'none'</default>
      <summary>How the Issues panel groups its findings</summary>
    </key>
    <key name="metronome" type="b">
      <default>false</default>
      <summary>Whether the metronome clicks while playing</summary>
    </key>
    <key name="scrub" type="b">
      <default>false</default>
      <summary>Whether moving the cursor plays a moment of the song</summary>
    </key>
    <key name="music-volume" type="i">
      <range min="0" max="100"/>
      <default>70</default>
      <summary>Volume of songs and keysounds, in percent</summary>
    </key>
    <key name="hit-volume" type="i">
      <range min="0" max="100"/>
      <default>70</default>
      <summary>Volume of hit sounds, in percent</summary>
    </key>
    <key name="metronome-volume" type="i">
      <range min="0" max="100"/>
      <default>70</default>
      <summary>Volume of the metronome, in percent</summary>
    </key>
    <key name="output-latency" type="i">
      <range min="-200" max="600"/>
      <default>0</default>
      <summary>How many milliseconds the playhead waits for the sound</summary>
    </key>
    <key name="player-speed" type="i">
      <range min="50" max="1000"/>
      <default>200</default>
      <summary>Scroll speed of the EZ2 game preview, in percent</summary>
    </key>
    <key name="show-sound-names" type="b">
      <default>true</default>
      <summary>Whether EZ2 notes show the names of their sounds</summary>
    </key>
    <key name="lane-keys" type="a{is}">
      <default>{}</default>
      <summary>Changed keys for EZ2 lanes and the drum</summary>
      <description>Each lane number has the name of one key. The drum is -1 to -4, from the left.</description>
    </key>
    <key name="stem-strips" type="a{sa{sb}}">
      <default>{}</default>
      <summary>Sounds whose waveform strip was shown or hidden, by song folder</summary>
    </key>
    <key name="export-targets" type="a{ss}">
      <default>{}</default>
      <summary>The last export target, by kind of chart</summary>
    </key>
    <key name="export-packings" type="a{su}">
      <default>{}</default>
      <summary>Whether a target is packed as a file (1), folder (2) or archive (4)</summary>
    </key>
    <key name="export-options" type="a{sas}">
      <default>{}</default>
      <summary>Export options, by target and kind of chart</summary>
    </key>
    <key name="export-lanes" type="a{sas}">
      <default>{}</default>
      <summary>Changed lane maps, by target and song</summary>
    </key>
    <key name="export-destinations" type="a{say}">
      <default>{}</default>
      <summary>The last destination, by target and song</summary>
    </key>
    <key name="simulators" type="a{s(sss)}">
      <default>{}</default>
      <summary>The program, target and arguments to test with, by kind of chart</summary>
    </key>
    <key name="recent-actions" type="as">
      <default>[]</default>
      <summary>What was last run from the command palette</summary>
    </key>
    <key name="taiko-shortcuts" type="a{ss}">
      <default>{}</default>
      <summary>Changed keys for taiko charts</summary>
      <description>Each action has its accelerators, with spaces between them.</description>
    </key>
    <key name="ez2-shortcuts" type="a{ss}">
      <default>{}</default>
      <summary>Changed keys for EZ2 charts</summary>
      <description>Each action has its accelerators, with spaces between them.</description>
    </key>
    <child name="taiko-layout" schema="org.tactus.Tactus.Layout"/>
    <child name="ez2-layout" schema="org.tactus.Tactus.Layout"/>
  </schema>
  <!-- A key with the name of a window action holds that action's state. -->
  <schema id="org.tactus.Tactus.Layout">
    <key name="show-sidebar" type="b">
      <default>true</default>
      <summary>Whether the side panel is shown</summary>
    </key>
    <key name="show-drawer" type="b">
      <default>true</default>
      <summary>Whether the bottom panel is shown</summary>
      <description>Until this is set, a low window starts without the panel.</description>
    </key>
    <key name="sidebar-width" type="i">
      <range min="0" max="16384"/>
      <default>0</default>
      <summary>Width of the side panel, or 0 for the usual</summary>
    </key>
    <key name="drawer-height" type="i">
      <range min="0" max="16384"/>
      <default>0</default>
      <summary>Height of the bottom panel, or 0 for the usual</summary>
    </key>
    <key name="sidebar-tab" type="s">
      <default>''</default>
      <summary>The tab of the side panel</summary>
    </key>
    <key name="drawer-tab" type="s">
      <default>''</default>
      <summary>The tab of the bottom panel</summary>
    </key>
    <key name="show-preview" type="b">
      <default>true</default>
      <summary>Whether the game preview is shown</summary>
    </key>
    <key name="wave-view" type="s">
      <choices>
        <choice value="plain"/>
        <choice value="bands"/>
        <choice value="spectrogram"/>
      </choices>
      <default>'plain'</default>
      <summary>How the waveform is drawn</summary>
    </key>
    <key name="show-onsets" type="b">
      <default>false</default>
      <summary>Whether onsets are marked on the waveform</summary>
    </key>
  </schema>
</schemalist>
