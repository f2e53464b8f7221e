<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-farfell">
    <comment>Farfell world</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="farfell"/>
    <glob pattern="*.farfell"/>
    <!-- An SQLite file whose application id is "Farf". -->
    <magic priority="80">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="big32" offset="68" value="0x46617266"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
