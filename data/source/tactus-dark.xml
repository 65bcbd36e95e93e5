<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="tactus-dark" name="Tactus Dark" version="1.0">
  <style name="text" foreground="#deddda" background="#1e1e1e"/>
  <style name="line-numbers" foreground="#7d7d7d" background="#1e1e1e"/>
  <style name="current-line" background="#2a2a2a"/>
  <style name="current-line-number" foreground="#deddda" background="#2a2a2a"/>
  <style name="search-match" foreground="#241f31" background="#f9f06b"/>
  <style name="tja:comment" foreground="#9a9996" italic="true"/>
  <style name="tja:header" foreground="#78d9a4" bold="true"/>
  <style name="tja:command" foreground="#dc8add"/>
  <style name="tja:structure" foreground="#dc8add" bold="true"/>
  <style name="tja:don" foreground="#ff7b63" bold="true"/>
  <style name="tja:ka" foreground="#62c4f0" bold="true"/>
  <style name="tja:roll" foreground="#f8e45c" bold="true"/>
  <style name="tja:balloon" foreground="#ffa348" bold="true"/>
</style-scheme>
