<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-levelscope-recording">
    <comment>Levelscope recording</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.levelrun"/>
  </mime-type>
</mime-info>
