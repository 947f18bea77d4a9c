<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-piskvork-psq">
    <comment>Piskvork gomoku record</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.psq"/>
    <magic><match type="string" offset="0" value="Piskvorky "/></magic>
  </mime-type>
  <mime-type type="application/x-renjunet-rif">
    <comment>RenjuNet game database</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.rif"/>
  </mime-type>
</mime-info>
