<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="dunes" tilewidth="24" tileheight="24" tilecount="336" columns="16">
 <image source="dunes.png" width="384" height="504"/>
 <tile id="0">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="breakable"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_right"/>
  </properties>
  <animation>
   <frame tileid="56" duration="50"/>
   <frame tileid="57" duration="50"/>
   <frame tileid="58" duration="50"/>
   <frame tileid="59" duration="50"/>
  </animation>
 </tile>
 <tile id="57">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_right"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_left"/>
  </properties>
  <animation>
   <frame tileid="60" duration="50"/>
   <frame tileid="61" duration="50"/>
   <frame tileid="62" duration="50"/>
   <frame tileid="63" duration="50"/>
  </animation>
 </tile>
 <tile id="61">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="role" value="conveyor_left"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="heightmap.top" value="1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 6 6 7 7 8 8 9 9 10 10 11 11 12"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="heightmap.top" value="12 13 13 14 14 15 15 16 16 17 17 18 18 19 19 20 20 21 21 22 22 23 23 24"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 4 4 4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8 8 8 9 9 9 9 10 10 10 10 11 11 11 11 12 12"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="heightmap.top" value="12 12 13 13 13 13 14 14 14 14 15 15 15 15 16 16 16 16 17 17 17 17 18 18"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="heightmap.top" value="18 18 19 19 19 19 20 20 20 20 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 3 3 3 3 4"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="heightmap.top" value="4 4 4 5 5 5 6 6 6 7 7 7 8 8 8 9 9 10 10 10 11 11 11 12"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="heightmap.top" value="12 13 13 13 14 14 14 15 15 16 16 16 17 17 17 18 18 18 19 19 19 20 20 20"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="heightmap.top" value="20 21 21 21 21 22 22 22 22 23 23 23 23 23 23 23 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 1 1 1 1 1 2 2 2 3 3 3 4 4 4 5 5 6"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="heightmap.top" value="6 7 7 8 8 9 10 10 11 12 12 13 14 15 15 16 17 18 19 20 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="heightmap.top" value="0 1 2 3 4 5 6 7 8 9 9 10 11 12 12 13 14 14 15 16 16 17 17 18"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="heightmap.top" value="18 19 19 20 20 20 21 21 21 22 22 22 23 23 23 23 23 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="heightmap.top" value="2 2 2 2 2 2 2 2 2 2 2 2 2 2 3 3 3 3 3 3 3 3 3 3"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="heightmap.top" value="3 4 4 4 4 4 4 4 4 4 4 5 5 5 5 5 5 5 5 5 6 6 6 6"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="heightmap.top" value="6 6 6 6 7 7 7 7 7 7 7 8 8 8 8 8 8 8 9 9 9 9 9 9"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="heightmap.top" value="9 10 10 10 10 10 10 11 11 11 11 11 11 12 12 12 12 12 12 13 13 13 13 13"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="heightmap.top" value="14 14 14 14 14 15 15 15 15 15 16 16 16 16 16 17 17 17 17 17 18 18 18 18"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="heightmap.top" value="18 19 19 19 19 20 20 20 20 21 21 21 21 21 22 22 22 22 23 23 23 23 24 24"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="heightmap.top" value="0 0 1 1 1 1 2 2 2 2 3 3 3 3 3 4 4 4 4 5 5 5 5 6"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="heightmap.top" value="6 6 6 6 7 7 7 7 7 8 8 8 8 8 9 9 9 9 9 10 10 10 10 10"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="heightmap.top" value="11 11 11 11 11 12 12 12 12 12 12 13 13 13 13 13 13 14 14 14 14 14 14 15"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="heightmap.top" value="15 15 15 15 15 15 16 16 16 16 16 16 16 17 17 17 17 17 17 17 18 18 18 18"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="heightmap.top" value="18 18 18 18 19 19 19 19 19 19 19 19 19 20 20 20 20 20 20 20 20 20 20 21"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="heightmap.top" value="21 21 21 21 21 21 21 21 21 21 22 22 22 22 22 22 22 22 22 22 22 22 22 22"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="heightmap.top" value="23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 23 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 1 1 1"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="heightmap.top" value="2 2 2 2 2 2 2 3 3 3 3 3 3 4 4 4 4 4 5 5 5 5 6 6"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="heightmap.top" value="6 6 7 7 7 7 8 8 8 9 9 9 10 10 10 11 11 11 12 12 12 13 13 13"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="heightmap.top" value="14 14 14 15 15 16 16 16 17 17 18 18 19 19 19 20 20 21 21 22 22 23 23 24"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 5 5 6 6 7 7 8 8 8 9 9 10 10 10"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="heightmap.top" value="11 11 11 12 12 12 13 13 13 14 14 14 15 15 15 16 16 16 17 17 17 17 18 18"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="heightmap.top" value="18 18 19 19 19 19 20 20 20 20 20 21 21 21 21 21 21 22 22 22 22 22 22 22"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="heightmap.top" value="23 23 23 23 23 23 23 23 23 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="heightmap.top" value="2 3 4 5 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 1 2 2 3 4 4 5 6 6 7 8 8 9 10 10"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="heightmap.top" value="11 11 12 13 13 14 14 15 16 16 17 17 18 18 19 20 20 21 21 22 22 23 23 24"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="heightmap.top" value="6 7 8 9 9 10 11 12 13 13 14 15 16 17 17 18 19 20 21 22 22 23 24 24"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="heightmap.top" value="0 0 1 2 2 3 4 5 6 7 7 8 9 10 11 11 12 13 14 15 15 16 17 18"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="heightmap.top" value="18 19 20 21 21 22 23 23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
  <animation>
   <frame tileid="160" duration="90"/>
   <frame tileid="161" duration="90"/>
   <frame tileid="162" duration="90"/>
   <frame tileid="163" duration="90"/>
   <frame tileid="164" duration="90"/>
   <frame tileid="165" duration="90"/>
  </animation>
 </tile>
 <tile id="161">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="role" value="pickup"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 6 6 7 7 8 8 9 10 10 11 11 12 13 13"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="heightmap.top" value="14 14 15 16 16 17 18 18 19 20 20 21 22 22 23 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="heightmap.top" value="0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 19 20 21 22"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="heightmap.top" value="23 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="heightmap.bottom" value="10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10 10"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 7 14"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 23 23 23 23 23 23 23 23 22 22 22 22 22"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="heightmap.top" value="21 21 21 21 21 20 20 20 20 19 19 19 18 18 18 17 17 17 16 16 15 15 15 14"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="heightmap.top" value="14 13 13 12 12 11 11 10 10 9 9 8 8 7 6 6 5 5 4 3 3 2 1 0"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="heightmap.top" value="2 3 4 5 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 1 2 4 6 9 11 13 16 19 22 24 24 24"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3"/>
   <property name="heightmap.left" value="14 7 2 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="heightmap.bottom" value="3 3 4 4 4 5 5 5 6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13"/>
   <property name="heightmap.left" value="24 24 24 22 19 16 13 11 9 6 4 2 1 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="heightmap.bottom" value="13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 24 24 24 24 23 21 20 18 17 15 14 13 11 10 9"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="heightmap.top" value="24 23 22 21 20 20 19 18 17 16 15 14 13 12 11 10 9 8 7 6 4 3 2 1"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 1 2 3 3 4 5 6"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="heightmap.top" value="6 7 8 9 9 10 11 12 13 13 14 15 16 17 17 18 19 20 21 22 22 23 24 24"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="heightmap.top" value="9 10 11 13 14 15 17 18 20 21 23 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5 6 7 8"/>
   <property name="heightmap.left" value="8 7 6 5 4 3 2 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="heightmap.bottom" value="9 10 11 13 14 15 17 18 20 21 23 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.left" value="24 24 24 24 24 24 24 24 24 23 22 21 21 20 19 18 18 17 16 16 15 14 14 13"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="heightmap.top" value="23 22 21 19 18 16 14 13 11 9 7 5 3 1 0 0 0 0 0 0 0 0 0 0"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="heightmap.top" value="0 1 1 2 2 3 3 4 4 5 6 6 7 7 8 8 9 10 10 11 11 12 13 13"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="heightmap.top" value="14 14 15 16 16 17 18 18 19 20 20 21 22 22 23 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5 6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="heightmap.top" value="13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 1 2 4 6 9 11 13 16 19 22 24 24 24"/>
   <property name="heightmap.left" value="13 12 11 11 10 10 9 9 9 8 8 7 7 6 6 6 5 5 5 4 4 4 3 3"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 23 20 18 15 12 9 5 0 0 0"/>
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="heightmap.bottom" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 7 14"/>
   <property name="heightmap.left" value="3 3 2 2 2 2 2 1 1 1 1 1 1 1 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.right" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 0 0 0 0 0 0 0 0 0 0"/>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 24 24 24"/>
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 19 11"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 2 7 14"/>
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 1 2 4 6 9 11 13 16 19 22 24 24 24"/>
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 1 2 3 4 5 6 7 8"/>
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="heightmap.top" value="9 10 11 13 14 15 17 18 20 21 23 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="heightmap.top" value="0 0 0 0 0 0 0 0 0 0 1 1 1 1 1 1 1 2 2 2 2 2 3 3"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="heightmap.top" value="3 3 4 4 4 5 5 5 6 6 6 7 7 8 8 9 9 9 10 10 11 11 12 13"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="heightmap.top" value="13 14 14 15 16 16 17 18 18 19 20 21 21 22 23 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="heightmap.top" value="24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24 24"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="31">
   <wangcolor name="Ground" color="#f5bc55" tile="31" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
