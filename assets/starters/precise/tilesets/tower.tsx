<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="tower" tilewidth="8" tileheight="8" tilecount="528" columns="16">
 <image source="tower.png" width="128" height="264"/>
 <tile id="0">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="55" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="56" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="119" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="120" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="147">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="164">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="183" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="184" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="210">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="237">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="238">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="239">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="247" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="248" probability="0.15">
  <properties>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="role" value="ice"/>
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="277">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="heightmap.bottom" value="3 3 3 3 3 3 3 3"/>
   <property name="heightmap.top" value="8 8 8 8 8 8 8 8"/>
   <property name="solidity" value="one_way"/>
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="role" value="hazard"/>
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
  <animation>
   <frame tileid="308" duration="140"/>
   <frame tileid="309" duration="140"/>
   <frame tileid="310" duration="140"/>
  </animation>
 </tile>
 <tile id="309">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="322">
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
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="330">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="331">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="332">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="333">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="334">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="335">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="341">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="352">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="353">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="400">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="401">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="402">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="403">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="416">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="417">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="418">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="419">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="432">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="433">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="434">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="435">
  <properties>
   <property name="solidity" value="none"/>
  </properties>
 </tile>
 <tile id="448">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
  <animation>
   <frame tileid="448" duration="50"/>
   <frame tileid="449" duration="50"/>
   <frame tileid="450" duration="50"/>
   <frame tileid="451" duration="50"/>
   <frame tileid="452" duration="50"/>
   <frame tileid="453" duration="50"/>
   <frame tileid="454" duration="50"/>
   <frame tileid="455" duration="50"/>
  </animation>
 </tile>
 <tile id="449">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="450">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="451">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="452">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="453">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="454">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="455">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="456">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
  <animation>
   <frame tileid="456" duration="50"/>
   <frame tileid="457" duration="50"/>
   <frame tileid="458" duration="50"/>
   <frame tileid="459" duration="50"/>
   <frame tileid="460" duration="50"/>
   <frame tileid="461" duration="50"/>
   <frame tileid="462" duration="50"/>
   <frame tileid="463" duration="50"/>
  </animation>
 </tile>
 <tile id="457">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="458">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="459">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="460">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="461">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="462">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="463">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="464">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
  <animation>
   <frame tileid="464" duration="50"/>
   <frame tileid="465" duration="50"/>
   <frame tileid="466" duration="50"/>
   <frame tileid="467" duration="50"/>
   <frame tileid="468" duration="50"/>
   <frame tileid="469" duration="50"/>
   <frame tileid="470" duration="50"/>
   <frame tileid="471" duration="50"/>
  </animation>
 </tile>
 <tile id="465">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="466">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="467">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="468">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="469">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="470">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="471">
  <properties>
   <property name="role" value="wind_left"/>
  </properties>
 </tile>
 <tile id="472">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
  <animation>
   <frame tileid="472" duration="50"/>
   <frame tileid="473" duration="50"/>
   <frame tileid="474" duration="50"/>
   <frame tileid="475" duration="50"/>
   <frame tileid="476" duration="50"/>
   <frame tileid="477" duration="50"/>
   <frame tileid="478" duration="50"/>
   <frame tileid="479" duration="50"/>
  </animation>
 </tile>
 <tile id="473">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="474">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="475">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="476">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="477">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="478">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="479">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="480">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
  <animation>
   <frame tileid="480" duration="50"/>
   <frame tileid="481" duration="50"/>
   <frame tileid="482" duration="50"/>
   <frame tileid="483" duration="50"/>
   <frame tileid="484" duration="50"/>
   <frame tileid="485" duration="50"/>
   <frame tileid="486" duration="50"/>
   <frame tileid="487" duration="50"/>
  </animation>
 </tile>
 <tile id="481">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="482">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="483">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="484">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="485">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="486">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="487">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="488">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
  <animation>
   <frame tileid="488" duration="50"/>
   <frame tileid="489" duration="50"/>
   <frame tileid="490" duration="50"/>
   <frame tileid="491" duration="50"/>
   <frame tileid="492" duration="50"/>
   <frame tileid="493" duration="50"/>
   <frame tileid="494" duration="50"/>
   <frame tileid="495" duration="50"/>
  </animation>
 </tile>
 <tile id="489">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="490">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="491">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="492">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="493">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="494">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="495">
  <properties>
   <property name="role" value="wind_right"/>
  </properties>
 </tile>
 <tile id="496">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
  <animation>
   <frame tileid="496" duration="50"/>
   <frame tileid="497" duration="50"/>
   <frame tileid="498" duration="50"/>
   <frame tileid="499" duration="50"/>
   <frame tileid="500" duration="50"/>
   <frame tileid="501" duration="50"/>
   <frame tileid="502" duration="50"/>
   <frame tileid="503" duration="50"/>
  </animation>
 </tile>
 <tile id="497">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="498">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="499">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="500">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="501">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="502">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="503">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="504">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
  <animation>
   <frame tileid="504" duration="50"/>
   <frame tileid="505" duration="50"/>
   <frame tileid="506" duration="50"/>
   <frame tileid="507" duration="50"/>
   <frame tileid="508" duration="50"/>
   <frame tileid="509" duration="50"/>
   <frame tileid="510" duration="50"/>
   <frame tileid="511" duration="50"/>
  </animation>
 </tile>
 <tile id="505">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="506">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="507">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="508">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="509">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="510">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="511">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="512">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
  <animation>
   <frame tileid="512" duration="50"/>
   <frame tileid="513" duration="50"/>
   <frame tileid="514" duration="50"/>
   <frame tileid="515" duration="50"/>
   <frame tileid="516" duration="50"/>
   <frame tileid="517" duration="50"/>
   <frame tileid="518" duration="50"/>
   <frame tileid="519" duration="50"/>
  </animation>
 </tile>
 <tile id="513">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="514">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="515">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="516">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="517">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="518">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <tile id="519">
  <properties>
   <property name="role" value="wind_up"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="Foot" type="mixed" tile="0">
   <wangcolor name="Foot" color="#a07f9f" tile="0" probability="1"/>
   <wangtile tileid="1" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="3" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="5" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="9" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="13" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="14" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="15" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="18" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="21" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="22" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="23" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="24" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="25" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="26" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="27" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="28" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="30" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="31" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="33" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="34" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="35" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="36" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="37" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="38" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="39" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="40" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="42" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="43" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="45" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="47" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="48" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="49" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="50" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="51" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Wall" type="mixed" tile="64">
   <wangcolor name="Wall" color="#6771a9" tile="64" probability="1"/>
   <wangtile tileid="65" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="66" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="67" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="69" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="71" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="73" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="74" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="75" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="76" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="77" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="78" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="79" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="80" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="82" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="84" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="85" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="87" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="88" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="89" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="90" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="91" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="92" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="93" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="95" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="97" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="98" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="99" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="100" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="103" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="104" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="106" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="107" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="108" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="109" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="111" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="114" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="115" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="116" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="119" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Dome" type="mixed" tile="128">
   <wangcolor name="Dome" color="#f5b54c" tile="128" probability="1"/>
   <wangtile tileid="129" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="130" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="132" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="134" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="135" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="136" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="137" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="138" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="139" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="140" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="141" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="142" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="143" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="144" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="145" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="146" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="147" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="148" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="149" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="150" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="151" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="152" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="153" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="154" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="155" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="156" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="157" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="158" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="159" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="160" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="161" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="162" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="163" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="164" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="165" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="166" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="167" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="168" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="169" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="170" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="171" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="173" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="174" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="175" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="176" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="177" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="178" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="179" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="180" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="181" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="182" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="183" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="184" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="Ice" type="mixed" tile="192">
   <wangcolor name="Ice" color="#55b9cc" tile="192" probability="1"/>
   <wangtile tileid="193" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="194" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="195" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="196" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="197" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="198" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="199" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="200" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="201" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="202" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="203" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="204" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="205" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="206" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="207" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="208" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="209" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="210" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="211" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="212" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="213" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="214" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="215" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="216" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="217" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="218" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="219" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="220" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="221" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="222" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="223" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="224" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="225" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="226" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="227" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="228" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="229" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="230" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="231" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="232" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="233" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="234" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="235" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="236" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="237" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="238" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="239" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="240" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="241" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="242" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="243" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="244" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="245" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="246" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="247" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="248" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
