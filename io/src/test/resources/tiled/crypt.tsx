<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="crypt" tilewidth="16" tileheight="16" tilecount="3" columns="0">
 <tile id="0" type="floor">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="1" type="wall">
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
 <tile id="2" type="floor">
  <properties>
   <property name="cost" type="int" value="4"/>
  </properties>
  <image format="png">
   <data encoding="base64"></data>
  </image>
 </tile>
</tileset>
