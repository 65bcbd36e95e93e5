<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-tja">
    <comment>TJA chart</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tactus.Tactus"/>
    <glob pattern="*.tja"/>
  </mime-type>
  <mime-type type="application/x-bmson">
    <comment>bmson chart</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tactus.Tactus"/>
    <glob pattern="*.bmson"/>
  </mime-type>
  <mime-type type="text/x-bms">
    <comment>BMS chart</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tactus.Tactus"/>
    <glob pattern="*.bms"/>
    <glob pattern="*.bme"/>
    <glob pattern="*.bml"/>
    <glob pattern="*.pms"/>
  </mime-type>
  <mime-type type="application/x-ez2-chart">
    <comment>EZ2 chart</comment>
    <icon name="org.tactus.Tactus"/>
    <magic>
      <match type="string" offset="0" value="EZFF"/>
    </magic>
    <glob pattern="*.ez"/>
  </mime-type>
  <mime-type type="text/x-stepmania">
    <comment>StepMania chart</comment>
    <sub-class-of type="text/plain"/>
    <icon name="org.tactus.Tactus"/>
    <glob pattern="*.ssc"/>
    <glob pattern="*.sm"/>
  </mime-type>
  <mime-type type="application/x-techmania-track">
    <comment>TECHMANIA track</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.tactus.Tactus"/>
    <glob pattern="*.tech"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap">
    <comment>osu! beatmap</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.osu"/>
  </mime-type>
  <mime-type type="application/x-osu-beatmap-archive">
    <comment>osu! beatmap archive</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.osz"/>
  </mime-type>
</mime-info>
