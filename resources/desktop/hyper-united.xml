<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hyper-united-league">
    <comment>Hyper-United league</comment>
    <comment xml:lang="de">Hyper-United-Liga</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="hyper-united"/>
    <glob pattern="*.league"/>
  </mime-type>
  <mime-type type="application/x-bkick-replay">
    <comment>B-KICK replay</comment>
    <comment xml:lang="de">B-KICK-Aufzeichnung</comment>
    <sub-class-of type="application/gzip"/>
    <icon name="hyper-united"/>
    <glob pattern="*.bkick"/>
  </mime-type>
</mime-info>
