<?xml version="1.0" encoding="UTF-8"?>
<style-scheme id="tactus-light" name="Tactus Light" version="1.0">
  <style name="text" foreground="#2e3436" background="#ffffff"/>
  <style name="line-numbers" foreground="#8b8e8f" background="#ffffff"/>
  <style name="current-line" background="#f3f3f3"/>
  <style name="current-line-number" foreground="#2e3436" background="#f3f3f3"/>
  <style name="search-match" foreground="#241f31" background="#f9f06b"/>
  <style name="tja:comment" foreground="#6f7477" italic="true"/>
  <style name="tja:header" foreground="#1c6b48" bold="true"/>
  <style name="tja:command" foreground="#813d9c"/>
  <style name="tja:structure" foreground="#813d9c" bold="true"/>
  <style name="tja:don" foreground="#d4270f" bold="true"/>
  <style name="tja:ka" foreground="#0f72c4" bold="true"/>
  <style name="tja:roll" foreground="#a37a00" bold="true"/>
  <style name="tja:balloon" foreground="#c65a00" bold="true"/>
</style-scheme>
