<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="hoprace" tilewidth="32" tileheight="32" tilecount="10" columns="5">
 <image source="tiles.png" width="160" height="64"/>
 <tile id="0" type="solid"/>
 <tile id="1" type="solid"/>
 <tile id="2" type="oneway"/>
 <tile id="3" type="hazard"/>
 <tile id="4" type="coin"/>
 <tile id="5" type="checkpoint"/>
 <tile id="6" type="finish"/>
 <tile id="7" type="start"/>
</tileset>
